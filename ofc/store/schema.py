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
        """CREATE TABLE sheet_lines (
            match_id TEXT NOT NULL,
            number INTEGER NOT NULL,
            line BLOB NOT NULL,
            PRIMARY KEY (match_id, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            digest BLOB NOT NULL UNIQUE,
            match_id TEXT,
            record BLOB NOT NULL
        )""",
        "CREATE INDEX hands_by_match ON hands (match_id)",
    ),
)
SCHEMA_VERSION = len(MIGRATIONS)
