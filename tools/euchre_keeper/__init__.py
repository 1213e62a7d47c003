"""The host tools: simulator, installer and the `euchre-keeper` command."""
