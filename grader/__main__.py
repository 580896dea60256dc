"""The `grader` command, also run as `python -m grader`."""


def run() -> None:
    try:
        from grader.cli import main

        main(prog_name="grader")
    except KeyboardInterrupt:  # while still importing
        raise SystemExit(130) from None


if __name__ == "__main__":
    run()
