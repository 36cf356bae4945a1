"""What is said on a console's websocket: RFB for a screen, and termproxy's for a terminal."""
