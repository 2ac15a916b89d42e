"""What the two drawings of a sketch must agree on."""

EDGE = 0.8  # points: the width of an outline, a rule or the axis
XLABEL_DROP = 18  # points under the axis, past the bars' names
KEY_SIZE = 9  # points
# In that size: the length of a sample, the gap before its name, and the space before the next.
KEY_SAMPLE = 1.2
KEY_GAP = 0.5
KEY_SPACE = 1.1
