"""Which of the bot's servers one process looks after."""

from dataclasses import dataclass

from engine.table.guilds import is_dm


@dataclass(frozen=True)
class Shards:
    count: int
    """The number of shards of the whole bot."""
    ids: tuple[int, ...]
    """This process's."""

    def __str__(self) -> str:
        noun = "shard" if len(self.ids) == 1 else "shards"
        return f"{noun} {','.join(map(str, self.ids))} of {self.count}"

    def shard_of(self, guild: int) -> int:
        """Everything from outside a server arrives on shard 0."""
        return 0 if is_dm(guild) else (guild >> 22) % self.count

    def owns(self, guild: int) -> bool:
        return self.shard_of(guild) in self.ids

    @property
    def leads(self) -> bool:
        """Whether this process does what only one may, such as syncing the commands."""
        return 0 in self.ids

    @property
    def share(self) -> float:
        """This process's part of any budget that the whole bot has."""
        return len(self.ids) / self.count


UNSHARDED = Shards(1, (0,))
