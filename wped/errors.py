"""The errors that WPED reports. Each message is one line naming the cause and the remedy."""


class WpedError(Exception):
    """Base of every error that is the input's or the environment's fault, not a bug."""


class InputError(WpedError):
    """A request, or a file that the user wrote, is malformed."""


class LimitError(InputError):
    """Input is past a stated limit of size or nesting."""


class NotFoundError(InputError):
    """An id or a URL names no entity of the corpus."""


class OntologyError(InputError):
    """An ontology's rules are malformed."""


class CorpusError(WpedError):
    """A corpus is missing, incomplete, damaged or of another format."""


class BuildError(WpedError):
    """A build cannot finish: a bad dump, a full disk, a failed download."""


class RecogniserError(WpedError):
    """An external recogniser failed."""
