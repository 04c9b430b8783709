"""Small files of each kind that people bring, with the baskets that a person reads in them.

In a result, `|` parts baskets, a space parts items, and `_` stands for a space in a name.
"""

PENS = "ink pen | pen | ink pad"

# These need no option.
CLEAR = {
    "pasted table": (
        "TID List of item IDs\nT100 I1, I2, I5\nT200 I2, I4\nT300 I2, I3",
        "I1 I2 I5 | I2 I4 | I2 I3",
    ),
    "pasted table in Spanish": ("Nº  Lista de artículos\n1  pen, ink\n2  pen\n3  ink, pad", PENS),
    "pasted table in Chinese": ("编号 商品\n1 牛奶，面包\n2 牛奶\n3 啤酒、面包", "牛奶 面包 | 牛奶 | 啤酒 面包"),
    "pasted table with spaces": ("Nr. Gekaufte Waren\nT1 pen ink\nT2 pen\nT3 ink pad", PENS),
    "pasted with a title": ("Table 6.1\nTID\tBought\n1\tpen, ink\n2\tpen\n3\tink, pad", PENS),
    "ragged with ids": ("TID,Itemset\n1,A,B,D\n2,B,C\n3,A,B\n4,A,C,D,E", "A B D | B C | A B | A C D E"),
    "ragged with ids, in French": ("Ticket,Achats\n17,pen,ink\n23,pen\n31,ink,pad", PENS),
    "R's row names": (",itemList\n1,pen,ink\n2,pen\n3,ink,pad", PENS),
    "R's quoted row names": ('"","x"\n"1","pen,ink"\n"2","pen"\n"3","ink,pad"', PENS),
    "R's padding": ('"V1","V2","V3"\n"pen","ink",NA\n"pen",NA,NA\n"ink","pad",NA', PENS),
    "R's write.table": ('"pen" "ink" "pad"\n"1" 1 1 0\n"2" 1 0 0\n"3" 0 1 1', PENS),
    "R's lists": ('c("pen", "ink")\nc("pen")\nc("ink", "pad")', PENS),
    "arules' inspect": (
        "    items\n[1] {green tea,rye bread}\n[2] {jam,rye bread}\n[3] {green tea}",
        "green_tea rye_bread | jam rye_bread | green_tea",
    ),
    "arules' inspect with ids": (
        "    items     transactionID\n[1] {ink,pen} 101\n[2] {pen}     102\n[3] {ink,pad} 103",
        PENS,
    ),
    "padded header": ("itemList,,\npen,ink,\npen,,\nink,pad,", PENS),
    "size column": ("Item(s),Item 1,Item 2\n2,pen,ink\n1,pen,\n2,ink,pad", PENS),
    "sizes before numbers": ("2 7 8\n1 7\n3 7 8 9\n2 8 9", "7 8 | 7 | 7 8 9 | 8 9"),
    "Quest's rows": ("1 1 2 7 8\n2 2 1 7\n3 3 3 7 8 9\n4 4 2 8 9", "7 8 | 7 | 7 8 9 | 8 9"),
    "Quest's items": ("1 1 7\n1 1 8\n2 2 7\n2 2 9", "7 8 | 7 9"),
    "dates first": ("1/1/2000,pen,ink\n1/1/2000,pen\n2/1/2000,ink,pad", PENS),
    "long with no header": ("visit_a;pen\nvisit_a;ink\nvisit_b;pen\nvisit_c;ink\nvisit_c;pad", PENS),
    "long in German": (
        "Beleg;Artikel;Menge;Preis\n1000;pen;1;1,20\n1000;ink;2;2,50\n1001;pen;1;1,20\n"
        "1002;ink;2;2,50\n1002;pad;1;0,99",
        PENS,
    ),
    "long in Russian, item first": ("Товар\tЧек\npen\t7\nink\t7\npen\t8\nink\t9\npad\t9", PENS),
    "long with labels": ("1: pen\n1: ink\n2: pen\n3: ink\n3: pad", PENS),
    "long from a database": ("(1, 'pen'),\n(1, 'ink'),\n(2, 'pen'),\n(3, 'ink'),\n(3, 'pad');", PENS),
    "returns in Dutch": ("Bon;Product;Aantal\n1;pen;6\n1;ink;2\n2;pen;1\n3;pen;-1\n4;ink;1\n4;pad;3", PENS),
    "returns": (
        "InvoiceNo,Description,Quantity\n101,pen,6\n101,ink,2\n102,pen,1\nC103,pen,-1\n104,,5",
        "ink pen | pen",
    ),
    "a second separator": ("id_pedido,itens\n1,pen;ink\n2,pen\n3,ink;pad", PENS),
    "a second separator, no header": ("T1,pen;ink\nT2,pen;pad", "ink pen | pad pen"),
    "units under the header": ("order_id,item,quantity\n(no),(name),(pcs)\n1,pen,1\n1,ink,2\n2,pen,1\n3,ink,1\n3,pad,1", PENS),
    "groups above the header": ("Sale,,Line\nOrder,Item,Qty\n1,pen,1\n1,ink,2\n2,pen,1\n3,ink,1\n3,pad,1", PENS),
    "groups above ticks": (",Goods,Goods,Goods\nTID,pen,ink,pad\n1,1,1,0\n2,1,0,0\n3,0,1,1", PENS),
    "groups above baskets": ("Goods,\nItem 1,Item 2\npen,ink\npen,\nink,pad", PENS),
    "export details": ("Shop:,North\nFrom:,2024-01-01\n\nBon,Ware,Tag\n1,pen,Mo\n1,ink,Mo\n2,pen,Di\n3,ink,Di\n3,pad,Di", PENS),
    "a title set apart": ("My baskets\n\npen,ink\npen\nink,pad", PENS),
    "files end to end": ("Bon,Ware\n1,pen\n1,ink\n2,pen\nBon,Ware\n3,ink\n3,pad", PENS),
    "a total in German": ("Bon;Ware;Menge\n1;pen;1\n1;ink;2\n2;pen;1\n3;ink;1\n3;pad;1\nSumme;;6", PENS),
    "quantities and a time": ("order_id,time,pen,ink\n1,9:05:00,2,0\n2,9:40:00,0,1\n3,10:15:00,1,1", "pen | ink | ink pen"),
    "ticks in German": ("Kunde;pen;ink;pad\nAnna;ja;ja;nein\nBert;ja;nein;nein\nCem;nein;ja;ja", PENS),
    "ticks for numbered items": ("TID,10,20,30\n1,1,1,0\n2,1,0,0\n3,0,1,1", "10 20 | 10 | 20 30"),
    "Excel's sep line": ("\ufeffsep=;\nMilk 1,5%\nMilk 3,5%;Beer\nMilk 1,5%", "Milk_1,5% | Beer Milk_3,5% | Milk_1,5%"),
    "decimal commas in names": ("Milk 1,5%\nMilk 3,5%;Beer\nMilk 1,5%", "Milk_1,5% | Beer Milk_3,5% | Milk_1,5%"),
    "a quoted line break": ('order_id,item,note\n1,milk,"ring\nbell"\n1,bread,\n2,milk,\n2,tea,', "bread milk | milk tea"),
    "one name in braces": ("{whole milk}\n{other vegetables}\n{whole milk}\n{yogurt}", "whole_milk | other_vegetables | whole_milk | yogurt"),
    "words in braces": ("{pen ink}\n{pen}\n{ink pad}", PENS),
    "braces under any header": ("Warenkörbe\n{pen, ink}\n{pen}\n{ink, pad}", PENS),
    "braces in a line": ("{{pen, ink}, {pen}, {ink, pad}}", PENS),
    "pandas' frozensets": ("frozenset({'pen', 'ink'})\nfrozenset({'pen'})\nfrozenset({'ink', 'pad'})", PENS),
    "Python's lists": ("[['pen', 'ink'],\n ['pen'],\n ['ink', 'pad']]", PENS),
    "single quotes": ("'pen','ink'\n'pen'\n'ink','pad'", PENS),
    "curly quotes": ("“pen”, “ink”\n‘pen’\n“ink”, “pad”", PENS),
    "apostrophes and inches": ("M&M's,rock 'n' roll\n12\" ruler,M&M's", "M&M's rock_'n'_roll | 12\"_ruler M&M's"),
    "hashtags": ("#cats #dogs\n#cats\n#dogs #fish", "#cats #dogs | #cats | #dogs #fish"),
    "indented JSON": ('[\n  [\n    "pen",\n    "ink"\n  ],\n  ["pen"],\n  [\n"ink", "p\\u0061d"]\n]', PENS),
    "JSON by id": ('{"T1": ["pen", "ink"], "T2": ["pen"], "T3": ["ink", "pad"]}', PENS),
    "JSON in a wrapper": ('{"shop": "North", "baskets": [["pen", "ink"], ["pen", null], ["ink", "pad"]]}', PENS),
    "JSON of records": ('[{"n": 7, "w": ["pen", "ink"]}, {"n": 8, "w": ["pen"]}, {"n": 9, "w": ["ink", "pad"]}]', PENS),
    "JSON of columns": ('{"Bon": [1, 1, 2, 3, 3], "Ware": ["pen", "ink", "pen", "ink", "pad"]}', PENS),
    "JSON Lines": ('["pen", "ink"]\n["pen"]\n["ink", "pad"]\n', PENS),
    "JSON Lines of records": ("".join(f'{{"o": {o}, "i": "{i}"}}\n' for o, i in zip("11233", ["pen", "ink", "pen", "ink", "pad"], strict=True)), PENS),
    "Orange": ("size\tcolour\nd\td\n\tclass\nbig\tred\nsmall\tred\nbig\tblue", "colour=red size=big | colour=red size=small | colour=blue size=big"),
    "Orange with names": ("name\tlegs\tfur\nstring\t2 4\tdiscrete\nmeta\t\t\nhen\t2\tno\ncat\t4\t?", "fur=no legs=2 | legs=4"),
    "sparse ARFF": (
        "@relation w\n@attribute sky {sunny,rainy}\n@attribute play {yes,no}\n@data\n{1 no}\n{0 rainy}\n{}",
        "play=no sky=sunny | play=yes sky=rainy | play=yes sky=sunny",
    ),
    "ARFF with comments": ("% a\n@RELATION s\n@attribute pen {y,n} % b\n@attribute 'a %' {'1,5',n}\n@data\ny,'1,5' % c\n% d\nn n", "a_%=1,5 pen=y | a_%=n pen=n"),
    "SPMF's comments": ("#my data\n% more\n@note\n1 2\n2 3", "1 2 | 2 3"),
    "a table in Finnish": ("sää,tuuli,peli\n" + "sade,kova,ei\npouta,heikko,joo\n" * 3, " | ".join(["peli=ei sää=sade tuuli=kova", "peli=joo sää=pouta tuuli=heikko"] * 3)),
}  # fmt: skip

# A person would need a second look at these. The right reading has to be offered.
DOUBTFUL = {
    "two items each": ("apple, banana\n" + "bread, butter\nmilk, jam\nbread, jam\n" * 3, " | ".join(["apple banana"] + ["bread butter | jam milk | bread jam"] * 3)),
    "a table with no header": ("a,y,y\nb,y,n\nb,n,n", "0=a 1=y 2=y | 0=b 1=y 2=n | 0=b 1=n 2=n"),
    "names and flags": ("V1,V2,pen,ink,pad\npen,ink,1,1,0\npen,,1,0,0\nink,pad,0,1,1", PENS),
    "names that share a word": ("{whole milk}\n{skim milk}\n{rye bread}", "whole_milk | skim_milk | rye_bread"),
    "a total under baskets": ("pen,ink\npen\nink,pad\nTotal,5", PENS),
    "a title over baskets": ("Sales in the month of May\npen,ink\npen\nink,pad", PENS),
    "a quantity of 0": ("Bon;Ware;Menge\n1;pen;2\n1;ink;1\n2;pen;1\n2;pad;0\n3;ink;1\n3;pad;3", PENS),
    "long with people's names": ("Wer;Was\nAnna;pen\nAnna;ink\nBert;pen\nCem;ink\nCem;pad", PENS),
    "an id that comes twice": ("T1: pen, ink\nT2: pen\nT2: ink, pad", PENS),
}  # fmt: skip


def baskets_of(text):
    return [{item.replace("_", " ") for item in basket.split()} for basket in text.split("|")]
