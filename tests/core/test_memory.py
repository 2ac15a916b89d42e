import gc

import pytest

from wordlab.core.memory import loading


def test_garbage_is_collected_again_after_loading_even_if_that_fails():
    with pytest.raises(ImportError), loading():
        assert not gc.isenabled()
        raise ImportError
    gc.unfreeze()
    assert gc.isenabled()
