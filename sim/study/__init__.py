"""Studies: many seeded drives, and what they show. Only `driving` needs the engine, and only a worker imports it."""
