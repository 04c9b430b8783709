"""Every size at which the package changes its ways or refuses, each with its reason."""

# The book's ways are the defaults up to here.
WATCHABLE = 30  # baskets that a person would follow one by one
BOOK_ITEMS = 12  # as many as homework has

# Beyond the book, a miner may take a shortcut by default. Each is a named option.
MOST_ECLAT_ITEMS = 17  # frequent ones; a wider search cannot be drawn, and shortcuts pay
MOST_ITEMS_UNAIDED = 12  # frequent ones, for FP-Growth; their 4,095 itemsets are quick anyway
MOST_BASKETS_UNAIDED = 150  # so few may well make an FP-tree that can be drawn
MOST_PAIRED_ITEMS = 25  # frequent ones; with more, mostly rare, a scan for pairs beats bitmaps
SHORTEN_FROM = 10**8  # bits to AND in a level; fewer take less time than shortening them
MOST_ONE_BY_ONE = 4_095  # itemsets, all that 12 items make; more are handled block by block
MOST_FREE_IN_ARRAYS = 5  # items; a larger block is listed more quickly from its two halves
MOST_CELLS_PER_ENTRY = 32  # of a matrix of items by baskets; a sparser one is slower than lists
PRUNE_FROM_LENGTH = 3  # a top k's min_length; pairs come so soon that its threshold rises at once

# Refusals.
LIMIT = 5_000_000  # itemsets, rules or a level's candidates; more take gigabytes to list
WORK_PER_LIMIT = 20  # comparisons in a level for each of those; more take minutes
STEPS_TO_RANK = 6  # an itemset in a top k: it takes about as long as so many intersections
MOST_GREEDY_ITEMS = 200  # tried for a long frequent itemset; rarer ones seldom lengthen it
SLOW_LIMIT = 250_000  # for the strategies in `compare` that are there to be outdone
MOST_COMPARED_STEPS = 12_000_000  # of a strategy in `compare`: a few seconds' work
MOST_REPLAYED = 1_000_000  # baskets made up from four counts; more take seconds to place
MOST_FOCUSED = 7  # items, whose 127 itemsets still make a lattice that can be read
TRIAL_TASKS = 25  # that show the usual effort with an instructor's options, in half a second
MOST_TRIAL_DRAWS = 2_500  # to find those in; rarer ones would take a second for each student
MOST_CANDIDATES_ASKED = 300  # of a hash tree to build by hand: more than a homework's level has
MOST_BRANCHES_ASKED = 12  # of its nodes: one for each item
MOST_VARIANTS = 500  # of a sheet: more than a class has students
MOST_STUDENTS = 1_000  # on a roster: the largest lecture halls, and about two minutes' work
MOST_QUESTIONS = 30  # of a homework: more than an exam has
LONGEST_ID = 120  # characters of a student's id or name: any e-mail address
LARGEST_TABLE = 50_000_000  # bytes of a roster or of typed answers: those of the largest class
LARGEST_HAND_IN = 1_000_000  # bytes: a page saves a few thousand
MOST_BINS = 1000  # of a column; with more, hardly a range could be frequent

# Typed answers.
LONGEST_ANSWER = 100_000  # characters: nearly twice the key with every itemset of 8 long names
MOST_TOKENS = 10_000  # names and marks in an answer: twice as many as that key has
LONGEST_NUMBER = 200  # characters, with any working; thousands of digits are slow to convert
DEEPEST_BRACKETS = 6  # Python prints a hash tree's leaves with up to five
LONGEST_QUOTED = 60  # characters of an answer, in a message: enough to find the place

# When a student's function is stopped.
SECONDS_TO_RETURN = 2  # on a homework's input, for which a right one takes a millisecond
SECONDS_PER_PAIR = 1e-5  # more, for each pair of itemsets: several times what a slow one takes
SECONDS_PER_CHOICE = 1e-4  # and for each choice of k items, which brute force would test
MOST_CHOICES = 500_000  # that are allowed for; with more, an endless loop would run for minutes
SECONDS_TO_SHRINK = 1  # for finding a smaller input on which it never returns
SECONDS_PER_GUESS = 0.03  # on each of those; the last is then given the full time
SECONDS_TO_TIDY = 0.02  # for its `finally` and `with` blocks, once it is told to stop
MOST_BYTES_TAKEN = 200_000_000  # a list that doubles would fill the memory before time is up
SECONDS_WEIGHED = 2  # for which its memory is watched, which makes it several times as slow

# How fine a replay is.
MOST_STEPS = 4_000  # with every comparison: more than anybody steps through
MOST_DECISIONS = 8_000  # more take several seconds to draw
MOST_HOMEWORK_DECISIONS = 25_000  # up to 30 baskets: all the rules of 300 itemsets, slow as that is
MOST_COMPARISONS = 100_000  # that are watched for the sake of the decisions between them
MOST_ITEMS_DRAWN = 40  # more do not fit a row of a picture, or a column of a handout
MOST_ITEMSETS_DRAWN = 300  # frequent ones: more than homework has
MOST_CANDIDATES_DRAWN = 1_500  # all that those lead to
MOST_HOMEWORK_NODES = WATCHABLE * BOOK_ITEMS  # of an FP-tree; so few baskets make few leaves
MOST_FP_NODES = 150  # of an FP-tree of more baskets, whose leaves would not fit side by side
MOST_RULES_DRAWN = 10_000  # possible ones, each a row; 300 itemsets make fewer than 7,000
MOST_REPLAY_BYTES = 2_500_000  # packed; so an output, with its script and still, is under 3 MB
MOST_STEPS_UNWEIGHED = 1_000  # so few stay far below that, so a figure need not pack them
LEAST_RISE_TOLD = 1.1  # times the threshold, in the outline of a top k; it may rise by ones
TALLY_BATCHES = 20  # in an outline: enough to see the cells fill, and few to step through

# What a picture shows.
MOST_ITEMS_WHOLE = 6  # past this, a lattice has only the itemsets that an algorithm visits
MOST_FAINT_EDGES = 500  # more would be a grey wash behind the nodes
WIDEST_LATTICE = 1440  # pixels, for six short names; a slide shrinks a wider one past reading
MOST_SUPERSETS_COUNTED = 200  # of one itemset; of more, those that cannot be frequent are skipped
MOST_ON_BORDER = 100  # infrequent itemsets; more would crowd out the frequent ones
MOST_LINKS = 14  # nodes of the book's FP-tree; with more, only the current item's links are drawn
MOST_OUTLINE_NODES = 12  # of a large FP-tree; more may need more rows than a picture has
MOST_ITEMS_WITH_EXAMPLES = 200  # in an outline; those of thousands would weigh megabytes
LONGEST_PREFIX_TOLD = 24  # characters; a sentence with a longer one three times is hard to read
MOST_RULES_LISTED = 56  # of those kept: four columns of short ones
MOST_LINKS_TOLD = 8  # of a `why`'s chain of failures; more would not be read
MOST_SUBSETS_DRAWN = 7  # in a `why`'s picture, which has one row for them
MOST_LINES_REPEATED = 4  # of each subset there; a longer one is clearer by the item that it lacks

# What a table shows.
MOST_ROWS = 30  # of a result in a notebook: about a screen
MOST_SHEET_ROWS = 40  # of a table beside the picture, which scrolls
LONGEST_BASE_IN_A_CELL = 50  # characters of a pattern base; a longer one needs a line for each path
FIRST_BASKETS = 10  # that stand for baskets that are too many to follow
MOST_RULED = 36  # rows of a handout's empty table: the pairs of nine items, on a page
USUAL_RULED = 20  # rows of one that the task could fill many times over
RULED_ON_SLIDE = 8  # the same, of a picture that has to fit one slide
FEWEST_SLOTS = 8  # of a sheet's empty table, so that a short answer's length does not show
MOST_RULED_HEIGHT = 10  # centimetres of one; more rows go in another, so that pages are filled
MOST_TREE_HEIGHT = 20  # centimetres of a box to draw in: with its prompt, nearly a page
MOST_BASKETS_IN_A_COLUMN = 12  # of a sheet; more stand in two, to leave room for the answers
MOST_LINES_UNBROKEN = 36  # of its baskets: a page holds those and the statement
BLANK_LEVELS = 4  # of a handout that names no level: homework seldom has more
MOST_BROWSED = 100_000  # rows that a browser sorts and searches in a moment
MOST_BROWSED_BYTES = 1_500_000  # of those rows, so that a notebook stays light
FEWEST_LEADING = 100  # rows of each order, however long their names are
BLANK_ROWS_ON_SLIDE = 15  # of an empty table of a flow: the pairs of six items, in one column
MOST_ROWS_ON_SLIDES = 1_000  # of a table in a lecture: some fifty slides
MOST_RESULTS_ON_SLIDES = 300  # of a run, after its last picture: all the itemsets of any homework
MOST_LEVEL_ON_SLIDES = 60  # candidates; of more, a lecture lists only those that are counted
LONGEST_REASON_ON_A_SLIDE = 270  # characters of a `why`: three lines of large type
MOST_THUMBNAILS = 12  # of a deck, in a notebook: about a screen
HARDEST_SHOWN = 5  # parts of a homework, in the terminal; a file has them all

# The Lab.
LAB_LIMIT = MOST_BROWSED  # itemsets or rules: all fit its table, and no slider waits long for more
LARGEST_UPLOAD = 100_000_000  # bytes: twice the usual public files, and a minute's reading
LONGEST_TYPED = 2_000_000  # characters of its text box, which is sent and read again at each key
MOST_TYPED = 200  # baskets that it writes into that box
MOST_TICKED = WATCHABLE, BOOK_ITEMS  # baskets and items of its grid
FEWEST_FIRST_RULES = 30  # that its first thresholds aim at: a few pages to choose from
FEWEST_FIRST_BASKETS = 10  # behind each of those, if it can be; fewer may well be chance
MOST_FIRST_RULES = 99  # more would not be looked through

# A site.
SECONDS_PER_CELL = 600  # of a notebook that is run for it; a longer one is surely stuck

# Work on a class.
MOST_TO_TICK = 40  # right things in Moodle or Canvas; more fill screens, so a sample is asked
STUDENTS_PER_WORKER = 20  # fewer are done before another process has started
MOST_WORKERS = 8  # each holds its own copy of the package

# Memory.
PAGES_AT_ONCE = 150  # of a PDF; a longer one is joined from parts, and loses its alternative texts
KEY_CHARACTERS_AT_ONCE = 40_000  # of a marker's key: some twenty pages, or one of the fullest
MORE_PAGES = 25  # in each later part: Typst remembers its last ten, at 0.5 MB a page

# When work shows a progress bar.
SLOW_SCAN = 10**7  # baskets × candidates; a scan of more may take seconds
SLOW_ANDS = 10**10  # the same for bitmaps, which are a thousand times as quick
