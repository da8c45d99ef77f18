demo: This is a demo, so nothing is sent.
