"""The Aero workspace: a wind tunnel for bodies and cars."""
