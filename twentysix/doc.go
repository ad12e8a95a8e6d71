// Package twentysix is the betting game Twenty-Six, played die by die.
//
// A round costs a stake. One die gives the point, ten dice are thrown thirteen
// times, and the score is how many of them show the point. The pay table turns
// the score into a payout. A game is all rounds from the first bank until the
// player stops or is ruined.
//
// [Rules] describe a table, which can be any repeated bet, and a [Setup] adds
// the player's bank and limits. A [Game] plays one round at a time with the
// [Dice] it is given. A [Strategy] decides what to stake and when to stop;
// package strategy has the well-known ones, and package sim plays millions of
// games with them.
package twentysix
