//! The Levelsmith editor's documents, history, tools and commands, with no interface.
