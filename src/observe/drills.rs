//! Games in which even a wrong program shows which variable is which.
//!
//! Each opens with plain seconds that nearly every program plays rightly. What comes later tells
//! look-alikes apart, as far as the program gets.

use crate::puzzle::Puzzle;

pub fn drills() -> [Puzzle; 3] {
    [
        // A program that shifts its apples by one, or swaps row and column, still eats on (3,6).
        "9  5  3 6  2 5  4 7  6 3  6 8  5  5 D  9 L  11 D  13 D  16 L",
        // The snake eats before it turns, and then faces every way.
        "8  3  1 5  2 7  3 6  4  6 D  8 D  11 D  12 L",
        // A program that mixes up its sides survives this one, and no other.
        "7  2  3 6  2 4  2  5 L  9 L",
    ]
    .map(crate::generate::parse)
}
