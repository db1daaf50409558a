"""Opening a model, choosing its import settings, and following its later exports."""
