"""`python -m apriori_lab`, for where the `apriori-lab` command is not on PATH."""

from .cli import main

if __name__ == "__main__":
    main()
