//! The bot that proves a dungeon by winning it.
