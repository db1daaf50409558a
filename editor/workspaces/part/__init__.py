"""The Part workspace: open a model, see what it bakes to, edit it and save it."""
