"""Replays past issues and scores the bot's labels against those that people set. Nothing here writes to GitHub."""
