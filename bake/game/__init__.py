"""What the game does with an uploaded file, as it was published on 22 November 2026. Baking depends on none of it."""
