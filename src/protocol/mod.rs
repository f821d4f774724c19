//! Online messages and their strict parser.
