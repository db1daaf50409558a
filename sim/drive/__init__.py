"""The test drive on Rapier. `setup`, `course`, `powertrain`, `frame` and `errors` work where the engine is missing."""
