// Package board is a tile board game for one to four players.
//
// On a turn a player rolls dice that name a cell of a 7 × 7 board, and its tile
// gives money, dice or points to its owner, or to the roller if it has none.
// An extra die offers a choice of cells. The player may then buy a tile from the
// market and place it. The first to have enough points wins.
//
// [Rules] hold every number of the game, and a [Setup] adds the players and a
// limit on turns. A [Game] moves on one decision at a time with the [Dice] it is
// given. A [Strategy] makes those decisions from a [Position]; package strategy
// has some, and package sim plays matches and tournaments between them.
package board
