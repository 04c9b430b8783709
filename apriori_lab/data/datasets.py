"""Built-in data sets: the textbooks' worked examples, and two published tables of counts."""

from collections.abc import Callable, Iterable
from itertools import product

from .synthetic import synthetic as synthetic
from .transactions import Transactions

_TAN = "Tan, Steinbach, Karpatne and Kumar, Introduction to Data Mining, 2nd edition"
_LIU = "Liu, Web Data Mining, section 2.4"
_NOTES = "lecture notes on the association analysis chapter of Tan, Steinbach and Kumar"


def market_basket() -> Transactions:
    """Five shopping baskets (Tan et al., Table 5.1). Try min_support=0.6."""
    return _words(
        "Bread Milk, Bread Diapers Beer Eggs, Milk Diapers Beer Cola, "
        "Bread Milk Diapers Beer, Bread Milk Diapers Cola",
        f"{_TAN}, Table 5.1",
    )


def coke_and_diapers() -> Transactions:
    """The other five baskets that lectures on Tan et al. use. Try min_count=3."""
    return _words(
        "Bread Coke Milk, Beer Bread, Beer Coke Diaper Milk, Beer Bread Diaper Milk, "
        "Coke Diaper Milk",
        _NOTES,
    )


def nine_groceries() -> Transactions:
    """Nine baskets of nine groceries, the size of a homework question. Try min_count=2."""
    return _named(
        "whole milk, yogurt, rolls, butter",
        "whole milk, other vegetables, root vegetables",
        "yogurt, whole milk, other vegetables, tropical fruit",
        "rolls, soda, sausage",
        "whole milk, rolls, sausage, other vegetables",
        "yogurt, tropical fruit, whole milk",
        "other vegetables, root vegetables, whole milk, yogurt",
        "soda, rolls, whole milk",
        "butter, whole milk, yogurt, other vegetables",
    )


def eight_baskets() -> Transactions:
    """Eight baskets in which one candidate is pruned. Try min_count=3."""
    return _letters("mcb mpj mb cj mcb mcbj cbj bc", _NOTES)


def lattice_exercise() -> Transactions:
    """Ten baskets over a to e (Tan et al., chapter 5, exercises). Try min_support=0.3."""
    return _letters(
        "abde bcd abde acde bcde bde cd abc ade bd", f"{_TAN}, chapter 5, exercises 9 and 12"
    )


def fp_tree_example() -> Transactions:
    """The ten baskets of Tan et al.'s FP-tree. Try min_count=2."""
    return _letters("ab bcd acde ade abc abcd a abc abd bce", f"{_TAN}, Figure 5.24")


def closed_example() -> Transactions:
    """The five baskets of Tan et al.'s closed itemsets. Try min_count=2."""
    return _letters("abc abcd bce acde de", f"{_TAN}, Figure 5.17")


def hash_tree_example() -> tuple[list[tuple[int, ...]], tuple[int, ...]]:
    """The 15 candidates and the transaction of Tan et al., Figures 5.11 and 5.12."""
    candidates = "145 124 457 125 458 159 136 234 567 345 356 357 689 367 368"
    return [tuple(map(int, digits)) for digits in candidates.split()], (1, 2, 3, 5, 6)


def all_electronics() -> Transactions:
    """Han, Kamber and Pei's nine baskets over I1 to I5. Try min_count=2."""
    baskets = "125 24 23 124 13 23 13 1235 123"
    return Transactions(
        {f"T{n}00": [f"I{i}" for i in digits] for n, digits in enumerate(baskets.split(), 1)},
        note="From Han, Kamber and Pei, Data Mining, 3rd edition, Table 6.1.",
    )


def agrawal_srikant() -> Transactions:
    """The four baskets of the paper that introduced Apriori. Try min_count=2."""
    return Transactions(
        [[1, 3, 4], [2, 3, 5], [1, 2, 3, 5], [2, 5]],
        note="From Agrawal and Srikant, VLDB 1994, Figure 3.",
    )


def zaki_meira() -> Transactions:
    """Zaki and Meira's six baskets over A to E. Try min_count=3."""
    return _letters(
        "ABDE BCE ABDE ABCE ABCDE BCD",
        "Zaki and Meira, Data Mining and Machine Learning, Figure 8.1",
    )


def liu_seven() -> Transactions:
    """Liu's seven baskets for multiple minimum supports. Try min_count=2."""
    return _words(
        "Beef Bread, Bread Clothes, Bread Clothes Milk, Cheese Boots, Beef Bread Cheese Shoes, "
        "Beef Bread Cheese Milk, Bread Milk Clothes",
        _LIU,
    )


def liu_hundred() -> Transactions:
    """100 baskets, made up to give the item counts of Liu's level-2 example."""
    return Transactions(
        [[1, 2, 3, 4]] * 3 + [[1, 2, 3]] * 3 + [[1, 2]] * 3 + [[2]] * 16 + [[]] * 75,
        note=f"Made up to give the item counts in {_LIU}.",
    )


def tea_and_coffee() -> Transactions:
    """What 1,000 people drink (Tan et al., Table 5.7): the pitfall of confidence."""
    drinks = [["Tea", "Coffee"], ["Tea"], ["Coffee"], []]
    return _repeated(drinks, [150, 50, 650, 150], f"{_TAN}, Table 5.7")


def hdtv() -> Transactions:
    """300 customers, their televisions and exercise machines: Simpson's paradox."""
    return _people(
        {"Group": "Student Adult", "HDTV": "Yes No", "Exercise machine": "Yes No"},
        [1, 9, 4, 30, 98, 72, 50, 36],
        f"{_TAN}, Table 5.18",
    )


def ten_tables() -> dict[str, tuple[int, int, int, int]]:
    """The tables E1 to E10, on which measures disagree (Tan et al., Tables 5.9 to 5.11)."""
    return {
        "E1": (8123, 83, 424, 1370),
        "E2": (8330, 2, 622, 1046),
        "E3": (3954, 3080, 5, 2961),
        "E4": (2886, 1363, 1320, 4431),
        "E5": (1500, 2000, 500, 6000),
        "E6": (4000, 2000, 1000, 3000),
        "E7": (9481, 298, 127, 94),
        "E8": (4000, 2000, 2000, 2000),
        "E9": (7450, 2483, 4, 63),
        "E10": (61, 2483, 4, 7452),
    }


def titanic() -> Transactions:
    """The 2,201 people aboard the Titanic, by class, sex, age and fate. Try min_support=0.1."""
    died = [0, 0, 35, 0, 0, 0, 17, 0, 118, 154, 387, 670, 4, 13, 89, 3]
    lived = [5, 11, 13, 0, 1, 13, 14, 0, 57, 14, 75, 192, 140, 80, 76, 20]
    return _people(
        {
            "Survived": "No Yes",
            "Age": "Child Adult",
            "Sex": "Male Female",
            "Class": "1st 2nd 3rd Crew",
        },
        died + lived,
        "Dawson (1995), as tabulated in R's Titanic table",
    )


def berkeley() -> Transactions:
    """4,526 applicants to Berkeley, by department, gender and outcome. Try min_support=0.05."""
    a_to_c = [512, 313, 89, 19, 353, 207, 17, 8, 120, 205, 202, 391]
    d_to_f = [138, 279, 131, 244, 53, 138, 94, 299, 22, 351, 24, 317]
    return _people(
        {"Dept": "A B C D E F", "Gender": "Male Female", "Admit": "Admitted Rejected"},
        a_to_c + d_to_f,
        "Bickel, Hammel and O'Connell (1975), as tabulated in R's UCBAdmissions table",
    )


def _letters(baskets: str, source: str) -> Transactions:
    return Transactions(Transactions.from_letters(baskets), note=f"From {source}.")


def _named(*baskets: str) -> Transactions:
    return Transactions([basket.split(", ") for basket in baskets], note="Made up.")


def _words(baskets: str, source: str) -> Transactions:
    return Transactions(map(str.split, baskets.split(",")), note=f"From {source}.")


def _people(columns: dict[str, str], counts: list[int], source: str) -> Transactions:
    """A basket a person, from a count for each combination of values (the last varies fastest)."""
    values = [[f"{column}={value}" for value in text.split()] for column, text in columns.items()]
    return _repeated(product(*values), counts, source)


def _repeated(baskets: Iterable[Iterable[str]], counts: list[int], source: str) -> Transactions:
    copies = (basket for basket, count in zip(baskets, counts, strict=True) for _ in range(count))
    return Transactions(copies, note=f"From {source}.")


DATASETS: dict[str, Callable[[], Transactions]] = {  # by name; `synthetic` comes last
    name: function
    for name, function in sorted(globals().items(), key=lambda pair: pair[0] == "synthetic")
    if name[0] != "_" and getattr(function, "__annotations__", {}).get("return") is Transactions
}
