"""Baskets as students bring them, and made-up ones like them. Every picture must take them."""

import random

import apriori_lab as al

D = al.datasets
GALAXY = "Galaxy S23 Ultra 5G smartphone {} GB Phantom Black"
WEATHER = (  # Quinlan, 1986, as in Weka's weather.nominal
    "sunny hot high FALSE no, sunny hot high TRUE no, overcast hot high FALSE yes, "
    "rainy mild high FALSE yes, rainy cool normal FALSE yes, rainy cool normal TRUE no, "
    "overcast cool normal TRUE yes, sunny mild high FALSE no, sunny cool normal FALSE yes, "
    "rainy mild normal FALSE yes, sunny mild normal TRUE yes, overcast mild high TRUE yes, "
    "overcast hot normal FALSE yes, rainy mild high TRUE no"
)
ATTRIBUTES = "outlook", "temperature", "humidity", "windy", "play"
PRODUCTS = (
    "tea, jam, Eggs, rolls, butter, yogurt, Bananas, whole milk, Orange Juice, tropical fruit, "
    "Cheddar Cheese, root vegetables, other vegetables, whipped/sour cream, semi-skimmed milk, "
    "long life bakery product, fruit/vegetable juice, M&M's, crème fraîche, 牛奶"
)


def typed(text):
    return al.Transactions([basket.split(", ") for basket in text.split("; ")])


def weather():
    rows = (zip(ATTRIBUTES, row.split(), strict=True) for row in WEATHER.split(", "))
    return al.Transactions([[f"{name}={value}" for name, value in row] for row in rows])


def near_twins():
    text = (
        "{1}, {2}, case; {1}, {2}; {1}, case, charger; {1}, charger; {0}, case; {0}, case, charger"
    )
    return typed(text.format(*map(GALAXY.format, (128, 256, 512))))


HOMEWORK = {  # the baskets, and the minimum count
    "nine_groceries": (D.nine_groceries(), 2),
    "breakfast": (
        typed(
            "Bread, Butter, Milk, Eggs; Bread, Butter, Orange Juice; "
            "Milk, Eggs, Cheddar Cheese, Bananas; Bread, Milk, Butter, Eggs, Coffee; "
            "Bread, Milk, Coffee; Butter, Eggs, Milk, Bananas; "
            "Bread, Butter, Milk, Orange Juice, Coffee; Bread, Eggs, Cheddar Cheese; "
            "Bananas, Milk, Yogurt"
        ),
        2,
    ),
    # Han, Kamber and Pei, exercise 6.6
    "monkey": (al.Transactions.from_letters("MONKEY DONKEY MAKE MUCKY COKIE"), 3),
    "dense_letters": (
        al.Transactions.from_letters(
            "adef abdfg adefh abcdefgh abcdfh cdh cdgh abdef abcefgh adefg"
        ),
        2,
    ),
    "near_twins": (near_twins(), 2),
    "chinese": (
        typed(
            "牛奶, 面包, 尿布; 可乐, 面包, 尿布, 啤酒; 牛奶, 尿布, 啤酒, 鸡蛋; "
            "面包, 牛奶, 尿布, 啤酒; 面包, 牛奶, 尿布, 可乐"
        ),
        2,
    ),
    "market_basket": (D.market_basket(), 3),
    "all_electronics": (D.all_electronics(), 2),
    "liu_seven": (D.liu_seven(), 2),
    "weather": (weather(), 3),
}


def made_up(seed, most_itemsets=300):
    """Up to 12 named items in up to 30 baskets; with an even seed, just that many."""
    rng = random.Random(seed)
    n, d = (30, 12) if seed % 2 == 0 else (rng.randint(3, 30), rng.randint(3, 12))
    chances = {item: rng.uniform(0.15, 0.7) for item in rng.sample(PRODUCTS.split(", "), d)}
    baskets = [[item for item, p in chances.items() if rng.random() < p] for _ in range(n)]
    tids = [f"T{100 * i}" if seed % 3 == 1 else i for i in range(1, n + 1)]
    db, min_count = al.Transactions(dict(zip(tids, baskets, strict=True))), 2
    while len(al.eclat(db, min_count=min_count).itemsets) > most_itemsets:
        min_count += 1
    return db, min_count


def case(name):
    """A piece of homework by its name, or a made-up one by its seed."""
    return HOMEWORK[name] if name in HOMEWORK else made_up(name)


CASES = [*HOMEWORK, *range(5)]
