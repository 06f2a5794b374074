//! Grids, seeded chance, problems and the game loop that every kind of Levelsmith level shares.
