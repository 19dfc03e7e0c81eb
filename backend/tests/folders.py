import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def reachable_folder():
    """pytest's own folders shut out the accounts that Postgres and Dovecot run as under root."""
    folder = Path(tempfile.mkdtemp(prefix="brain-test-"))
    folder.chmod(0o755)
    yield folder
    shutil.rmtree(folder)
