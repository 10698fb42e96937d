class DeadlineExceeded(Exception):
    pass


class InvalidArgument(Exception):
    pass
