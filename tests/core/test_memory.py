import gc

import pytest

from wordlab.core.memory import loading, no_collecting


def test_garbage_is_collected_again_after_loading_even_if_that_fails():
    with pytest.raises(ImportError), loading():
        assert not gc.isenabled()
        raise ImportError
    gc.unfreeze()
    assert gc.isenabled()


def test_collecting_resumes_only_when_the_outermost_pause_ends_even_if_that_fails():
    with pytest.raises(ValueError, match="bad row"), no_collecting():
        with no_collecting():
            pass
        assert not gc.isenabled()
        raise ValueError("bad row")
    assert gc.isenabled()
