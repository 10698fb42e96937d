"""The parts of the adapter. They lie in a package, so that none hides a module of an agent."""
