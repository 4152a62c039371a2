//! Javamon: the rules, the protocol, and the only sockets in the program.
