"""The first step of reading: the bytes of any file as sheets of text. It starts in `contents`."""
