"""The values that everything shares: source, materials, mounts, findings, the manifest and its canonical JSON."""
