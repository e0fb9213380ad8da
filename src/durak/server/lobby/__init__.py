"""What stands above the rooms: pairing, challenges, friends, who is online, and chat."""
