"""Two-player endgames with one winning move. Nothing here is public, or needs the compiler."""
