"""The command line. `arguments` declares the commands, and `dispatch` names the module of each."""
