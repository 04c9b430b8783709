"""Baskets, written in each layout as a program or a person would write them."""

import csv
import json
from io import StringIO

HEADINGS = {  # of a basket's id, an item, a list of items, a quantity and a date
    "English": ("Order ID", "Product", "Items", "Qty", "Date"),
    "German": ("Beleg", "Artikel", "Gekaufte Waren", "Menge", "Datum"),
    "Portuguese": ("id_pedido", "produto", "itens", "quantidade", "data"),
    "Turkish": ("Fiş No", "Ürün", "Ürünler", "Adet", "Tarih"),
    "Russian": ("Чек", "Товар", "Покупки", "Количество", "Дата"),
    "Chinese": ("订单号", "商品", "购买的商品", "数量", "日期"),
}
GOODS = {
    "words": [
        "bread",
        "milk",
        "eggs",
        "tea",
        "jam",
        "rice",
        "soda",
        "ham",
        "oil",
        "salt",
        "beer",
        "figs",
    ],
    "names": [
        "whole milk",
        "rye bread",
        "tea",
        "jam",
        "café au lait",
        "soda",
        "green apples",
        "rice",
        "M&M's",
    ],
    "Chinese": ["牛奶", "面包", "尿布", "啤酒", "可乐", "鸡蛋", "茶", "米"],
    "letters": list("abcdefgh"),
    "codes": [f"I{n}" for n in range(1, 12)],
    "numbers": [str(n) for n in range(1, 15)],
}
TICKS = [("1", "0"), ("TRUE", "FALSE"), ("yes", "no"), ("x", ""), ("t", "?"), ("WAHR", "FALSCH")]


def random_baskets(rng):
    goods = rng.choice(list(GOODS.values()))
    weights = [1 / rank for rank in range(2, 2 + len(goods))]
    sizes = [rng.randint(1, 6) for _ in range(rng.choice([4, 6, 9, 15, 30, 80]))]
    return [[*dict.fromkeys(rng.choices(goods, weights, k=size))] for size in sizes]


def as_csv(rng, rows, separators=",;\t|"):
    text, separator = StringIO(), rng.choice(separators)
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    ending = rng.choice(["\n", "\r\n"])
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator=ending).writerows(rows)
    return text.getvalue()


def ids(rng, baskets):
    pattern, start = rng.choice([("{}", 1), ("{}", 1001), ("T{}", 1), ("R-{:05}", 70)])
    return [pattern.format(start + n) for n in range(len(baskets))]


def headings(rng):
    return rng.choice(list(HEADINGS.values()))


def bare(rng, baskets):
    return as_csv(rng, baskets)


def spaced(rng, baskets):
    return as_csv(rng, baskets, " ")


def padded(rng, baskets):
    width = max(map(len, baskets))
    word = headings(rng)[1]
    header = rng.choice([[], [[f"{word} {n}" for n in range(1, width + 1)]]])
    return as_csv(rng, header + [basket + [""] * (width - len(basket)) for basket in baskets])


def ragged_with_ids(rng, baskets):
    key, _, items, _, _ = headings(rng)
    rows = [[tid, *basket] for tid, basket in zip(ids(rng, baskets), baskets, strict=True)]
    return as_csv(rng, [[key, items], *rows])


def listed_in_a_cell(rng, baskets):
    key, _, items, _, _ = headings(rng)
    mark = rng.choice([",", ", ", ";"])
    rows = zip(ids(rng, baskets), map(mark.join, baskets), strict=True)
    return as_csv(rng, [[key, items], *rows])


def typed(rng, baskets):
    line = rng.choice(["{}: {}", "{} {{{}}}", "{}\t{}", "{} = {{{}}}", "{} - {}"])
    lines = map(line.format, ids(rng, baskets), map(", ".join, baskets))
    key, _, items, _, _ = headings(rng)
    return "\n".join([*rng.choice([[], [f"{key}\t{items}"]]), *lines])


def bracketed(rng, baskets):
    write = rng.choice([repr, lambda basket: "{" + ", ".join(basket) + "}"])
    return "\n".join(map(write, baskets))


def long(rng, baskets):
    key, item, _, quantity, date = headings(rng)
    rows = [
        {
            key: tid,
            item: name,
            quantity: rng.choice([1, 1, 1, 2, 3]),
            date: f"2024-03-{1 + n // 4:02}",
        }
        for n, (tid, basket) in enumerate(zip(ids(rng, baskets), baskets, strict=True))
        for name in basket
    ]
    columns = [key, item, *rng.sample([quantity, date], rng.randint(0, 2))]
    rng.shuffle(columns)
    return as_csv(rng, [columns, *([row[c] for c in columns] for row in rows)])


def long_with_no_header(rng, baskets):
    pairs = zip(ids(rng, baskets), baskets, strict=True)
    return as_csv(rng, [[tid, name] for tid, basket in pairs for name in basket])


def one_hot(rng, baskets):
    items, (yes, no) = sorted({item for basket in baskets for item in basket}), rng.choice(TICKS)
    rows = [items, *([yes if item in basket else no for item in items] for basket in baskets)]
    if rng.random() < 0.6:
        first = [rng.choice([headings(rng)[0], ""]), *ids(rng, baskets)]
        rows = [[cell, *row] for cell, row in zip(first, rows, strict=True)]
    return as_csv(rng, rows)


def nested(rng, baskets):
    data = rng.choice([baskets, dict(zip(ids(rng, baskets), baskets, strict=True))])
    return json.dumps(data, indent=rng.choice([None, 2]), ensure_ascii=rng.random() < 0.5)


def arff(rng, baskets):
    items = sorted({item for basket in baskets for item in basket})
    names = [f"@attribute {json.dumps(item, ensure_ascii=False)} {{t}}" for item in items]
    rows = [",".join("t" if item in basket else "?" for item in items) for basket in baskets]
    if rng.random() < 0.5:
        rows = ["{" + ", ".join(f"{items.index(i)} t" for i in sorted(b)) + "}" for b in baskets]
    return "\n".join(["@relation shop", *names, "@data", *rows])


def spmf(rng, baskets):
    items = sorted({item for basket in baskets for item in basket})
    names = [f"@ITEM={code}={item}" for code, item in enumerate(items, 1)]
    rows = [" ".join(str(1 + items.index(item)) for item in basket) for basket in baskets]
    return "\n".join(["@CONVERTED_FROM_TEXT", *names, *rows])


WRITERS = [
    *(bare, spaced, padded, ragged_with_ids, listed_in_a_cell, typed, bracketed),
    *(long, long_with_no_header, one_hot, nested, arff, spmf),
]


def random_table(rng):
    """A table of attributes as text, and its baskets."""
    pools = [["yes", "no"], ["low", "mid", "high"], ["rot", "grün", "blau"], ["1", "2", "3"]]
    pools += [["north", "south", "east", "west"], ["low", "high"], ["男", "女"]]
    names = rng.sample(["Farbe", "size", "klasa", "性别", "région", "Q7"], rng.randint(2, 5))
    columns = dict(zip(names, rng.sample(pools, len(names)), strict=True))
    rows = [[*map(rng.choice, columns.values())] for _ in range(rng.choice([6, 14, 40, 150]))]
    baskets = [[f"{name}={value}" for name, value in zip(names, row, strict=True)] for row in rows]
    rows = [names, *rows]
    if rng.random() < 0.4:
        first = [headings(rng)[0], *ids(rng, baskets)]
        rows = [[cell, *row] for cell, row in zip(first, rows, strict=True)]
    return as_csv(rng, rows), baskets
