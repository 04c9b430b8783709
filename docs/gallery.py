"""Rebuild the gallery page and its figures: python docs/gallery.py [FOLDER]."""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

SETUP = """import apriori_lab as al

data = al.datasets
nine = data.nine_groceries()
shop = al.apriori(nine, min_count=2)
grown = al.fp_growth(nine, min_count=2)
ten = al.apriori(data.lattice_exercise(), min_support=0.3)
five = al.apriori(data.closed_example(), min_count=2)
tree = al.hash_tree(*data.hash_tree_example())
fp = al.fp_growth(data.fp_tree_example(), min_count=2)
eclat = al.eclat(data.zaki_meira(), min_count=3)
several = al.ms_apriori(data.liu_seven(), {"Bread": 0.7, "Milk": 0.5}, default=0.25)
naive = al.apriori(data.market_basket(), min_support=0.6, counting="naive")
admissions = data.berkeley().table("Gender=Male", "Admit=Admitted")
tea = data.tea_and_coffee().table("Tea", "Coffee")
week = al.lecture("Week 5", shop, grown, shop.rules(0.8), tea, names={"whole milk": "milk"})"""

FIGURES = {
    "Baskets": 'shop.figure(0, view="tables")',
    "The lattice": 'al.figures.lattice("abcde")',
    "The subsets of a frequent itemset": 'al.figures.subsets("cde")',
    "The supersets of an infrequent itemset": 'al.figures.supersets("ab")',
    "Counting the pairs": 'shop.figure(itemset=["other vegetables", "yogurt"])',
    "The join": 'shop.figure(level=3, phase="join")',
    "The prune": 'shop.figure(itemset=["rolls", "sausage", "soda"])',
    "The result": "shop.figure()",
    "The prune, on the lattice": 'ten.figure(itemset="bce", view="frame")',
    "The flow": 'al.apriori(data.all_electronics(), min_count=2).figure(view="flow")',
    "A handout": "ten.figure(blank=True)",
    "A handout with its baskets": 'fp.figure(blank=True, view="frame")',
    "Naive matching": "naive.figure(level=2, transaction=5)",
    "The subsets of a transaction": "al.figures.subset_tree([1, 2, 3, 5, 6], 3)",
    "The hash tree": 'tree.figure(phase="build")',
    "Probing the hash tree": "tree.figure()",
    "An intersection": 'al.eclat(nine, min_count=2).figure(itemset=["rolls", "soda"])',
    "The tree of prefix classes": 'eclat.figure(itemset="BCE")',
    "The FP-tree after three baskets": "grown.figure(transaction=3)",
    "A conditional tree": 'grown.figure(suffix={"butter"})',
    "The FP-tree as in the book": 'fp.figure(suffix={"e"}, view="frame", theme="dark")',
    "Pruning rules": 'al.figures.rule_lattice("abcd", failed="a")',
    "The rules of one itemset": 'shop.rules(0.8).figure(itemset="butter, whole milk, yogurt")',
    "A superset with the same count": 'shop.closed().figure(itemset="butter, yogurt")',
    "Maximal and closed itemsets": "five.closed().figure()",
    "Maximal within closed within frequent": "five.closed().figure(-2)",
    "Counts from the closed itemsets": 'five.closed().recover().figure(theme="print")',
    "Multiple minimum supports": "several.figure(level=1)",
    "A contingency table": "tea.figure()",
    "Measures disagree": "al.rank_tables(data.ten_tables()).figure()",
    "Simpson’s reversal": 'admissions.split("Dept").figure()',
}
PAGES = 8  # of the lecture, evenly spread


def lecture_pages(deck, folder: Path) -> list[str]:
    """Write some of a deck's slides, and give the Markdown that shows them."""
    with TemporaryDirectory() as scratch:
        deck.save(Path(scratch) / "slide.svg")
        slides = sorted(Path(scratch).glob("*.svg"))
        images = []
        for number in range(1, PAGES + 1):
            slide = slides[number * len(slides) // PAGES - 2]
            (folder / f"gallery/lecture-{number}.svg").write_bytes(slide.read_bytes())
            images.append(f"![{slide.stem} of the lecture](gallery/lecture-{number}.svg)")
    return ["## Slides of a lecture", "These are from `week`.", *images]


def main(folder: Path) -> None:
    (folder / "gallery").mkdir(exist_ok=True)
    names: dict[str, object] = {}
    exec(SETUP, names)
    page = ["# Gallery", "`python docs/gallery.py` rebuilds this page.", f"```python\n{SETUP}\n```"]
    page += lecture_pages(names["week"], folder)
    for title, code in FIGURES.items():
        file = f"gallery/{re.sub('[^a-z]+', '-', title.lower())}.svg"
        eval(code, names).save(folder / file)
        page += [f"## {title}", f"```python\n{code}\n```", f"![{title}]({file})"]
    (folder / "gallery.md").write_text("\n\n".join(page) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
