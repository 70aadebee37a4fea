"""The tables of the database. Step n takes a file from version n - 1 to version n."""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE matches (
            id TEXT PRIMARY KEY,
            revision INTEGER NOT NULL,
            updated_at TEXT NOT NULL,
            status TEXT NOT NULL,  -- playing, over or damaged
            state BLOB NOT NULL
        )""",
        "CREATE INDEX matches_by_time ON matches (updated_at)",
        "CREATE INDEX matches_in_play ON matches (updated_at) WHERE status = 'playing'",
        """CREATE TABLE sheet_lines (
            match_id TEXT NOT NULL,
            number INTEGER NOT NULL,
            line BLOB NOT NULL,
            PRIMARY KEY (match_id, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE rule_sets (
            id INTEGER PRIMARY KEY,
            rules BLOB NOT NULL UNIQUE
        )""",
        # Where hands came from: a match here, a seat at another computer's table, or a file.
        """CREATE TABLE sources (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            match_id TEXT UNIQUE,
            file TEXT,
            updated_at REAL NOT NULL,  -- in seconds since 1970
            hands INTEGER NOT NULL DEFAULT 0,
            hidden TEXT  -- importing or deleted: long jobs take effect in one short step
        )""",
        "CREATE INDEX sources_by_time ON sources (updated_at)",
        "CREATE INDEX sources_hidden ON sources (hidden) WHERE hidden IS NOT NULL",
        "CREATE VIEW hidden_sources AS SELECT id FROM sources WHERE hidden IS NOT NULL",
        """CREATE TABLE hands (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            source_id INTEGER NOT NULL,
            rule_set_id INTEGER NOT NULL,
            deal BLOB NOT NULL,  -- the same in the host's and the guests' records of a hand
            digest BLOB NOT NULL,
            played_at INTEGER NOT NULL,
            graded INTEGER NOT NULL DEFAULT 0,
            record BLOB NOT NULL,  -- less its rules
            UNIQUE (deal, digest)
        )""",
        "CREATE INDEX hands_by_source ON hands (source_id)",
        "CREATE INDEX hands_ungraded ON hands (id) WHERE graded = 0",
        # One player name under one rule set.
        """CREATE TABLE careers (
            id INTEGER PRIMARY KEY,
            folded_name TEXT NOT NULL,
            rule_set_id INTEGER NOT NULL,
            name TEXT NOT NULL,
            is_bot INTEGER NOT NULL,
            UNIQUE (folded_name, rule_set_id)
        )""",
        """CREATE TABLE appearances (
            source_id INTEGER NOT NULL,
            career_id INTEGER NOT NULL,
            points INTEGER NOT NULL,
            PRIMARY KEY (source_id, career_id)
        ) WITHOUT ROWID""",
        "CREATE INDEX appearances_by_career ON appearances (career_id)",
        # Kept in the order that the charts read them.
        """CREATE TABLE results (
            career_id INTEGER NOT NULL,
            played_at INTEGER NOT NULL,
            hand_id INTEGER NOT NULL,
            source_id INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            points INTEGER NOT NULL,
            foul INTEGER NOT NULL,
            royalties INTEGER NOT NULL,
            entered INTEGER,  -- whether it earned Fantasyland; NULL where it could not
            decisions INTEGER NOT NULL DEFAULT 0,
            loss REAL NOT NULL DEFAULT 0,
            PRIMARY KEY (career_id, played_at, hand_id)
        ) WITHOUT ROWID""",
        "CREATE INDEX results_by_hand ON results (hand_id)",
        """CREATE TABLE puzzles (
            id INTEGER PRIMARY KEY,
            hand_id INTEGER NOT NULL,
            move INTEGER NOT NULL,
            name TEXT NOT NULL,
            loss REAL NOT NULL,
            misses INTEGER NOT NULL DEFAULT 0,
            rest INTEGER NOT NULL DEFAULT 0,
            solved INTEGER NOT NULL DEFAULT 0,
            UNIQUE (hand_id, move)
        )""",
        "CREATE INDEX puzzles_due ON puzzles (name, solved, rest, loss DESC)",
        """CREATE TRIGGER puzzles_go_with_hand AFTER DELETE ON hands BEGIN
            DELETE FROM puzzles WHERE hand_id = old.id;
        END""",
    ),
)
SCHEMA_VERSION = len(MIGRATIONS)
