"""A topic as a mixture of library topics: "Asian rivers" is "Rivers" and "Asian cities", less "Cities"."""

import numpy as np

RIDGE = 0.35


class Mixture:
    """Kernel ridge regression, from the meaning of a topic to the library's lists."""

    def __init__(self, meanings: np.ndarray) -> None:
        self._meanings = meanings
        likeness = _kernel(meanings @ meanings.T)
        self._inverse = np.linalg.inv(likeness + RIDGE * np.eye(len(meanings), dtype=np.float32))

    def weights(self, meaning: np.ndarray, left_out: np.ndarray) -> np.ndarray:
        """Each library topic's weight, exactly as if those left out had never been in the library."""
        weights = self._inverse @ _kernel(self._meanings @ meaning)
        if len(left_out):
            columns = self._inverse[:, left_out]
            weights -= columns @ np.linalg.solve(columns[left_out], weights[left_out])
            weights[left_out] = 0
        return weights


def _kernel(cosines: np.ndarray) -> np.ndarray:
    return 0.05 + 0.5 * cosines + 0.5 * cosines**2
