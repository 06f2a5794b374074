//! End-to-end tests across Levelsmith's three programs.
