//! Generates, validates, proves and exports Levelsmith levels from the command line.

fn main() {}
