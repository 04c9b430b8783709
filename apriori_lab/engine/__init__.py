"""The spine that knows no algorithm: events, their recording and narration, tracks and scenes."""
