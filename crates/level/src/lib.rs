//! Reads, writes, checks and proves Levelsmith files of every kind.
