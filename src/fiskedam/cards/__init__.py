"""The picture-card pack and card lists."""
