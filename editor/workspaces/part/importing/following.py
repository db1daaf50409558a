"""Follows the model that the part was made from, and says what each new export changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from bake.editing.edit import Edit, EditError, Skipped
from bake.editing.edits.nodes import Append
from bake.editing.tracking import as_tracked, state_of
from bake.files.stamps import noted_files
from bake.loading.builtins import is_builtin
from bake.loading.load import ModelFile
from bake.loading.own_names import names_path
from bake.model.source import Source
from bake.part.derive import derive_part
from bake.part.result import PartResult, node_changes
from bake.support.errors import FileError, phrase
from editor.files.assets import is_baked_asset
from editor.files.draft import Draft
from editor.files.link import SourceLink, is_current, read_fingerprinted, rebuild_part
from editor.files.version import FileVersion
from editor.present import units
from editor.present.i18n import tr
from editor.present.words.fixes import edit_label
from editor.present.words.terms import ROLE_LABELS
from editor.ui import storage
from editor.ui.widgets.notice import Choice, Notice
from editor.workspaces.part.document import Change, PartDocument

RESOLVED_MASS_SHARE = 1e-4  # an export rounds every vertex, so a model that was only moved changes by a little
MOST_NAMED = 6
MOST_TRUSTED = 200
_TRUSTED = "followed_models"


@dataclass
class _Attempt:
    """Describes one look at the model's file. The worker fills in what it found."""

    may_apply: bool
    forgets_skipped: bool = False
    other_input_changed: bool = False
    differs: bool = False
    is_export: bool = False  # not a baked asset
    skipped: tuple[Skipped, ...] = ()
    neighbours: tuple[Path, ...] = ()


def _reload_draft(attempt: _Attempt, draft: Draft) -> Draft:
    is_forced = attempt.forgets_skipped or attempt.other_input_changed
    if draft.link is None or (is_current(draft.link) and not is_forced):
        return draft
    with noted_files() as stamps:
        try:
            model, fingerprint = read_fingerprinted(draft.link.path)
        finally:  # an export that is refused may be waiting for one of these
            attempt.neighbours = tuple(path for path in stamps if path != draft.link.path)
    attempt.differs = fingerprint != draft.link.fingerprint
    attempt.is_export = not is_baked_asset(model)
    if not (attempt.may_apply and (attempt.differs or is_forced)):
        return draft
    made = rebuild_part(_keep_declarations(replace(draft.link, fingerprint=fingerprint), model, draft.source), model)
    if made.source.type == "track":
        raise FileError(model.path, phrase("It is now a track, not a part"), phrase("Open it as a track"))
    if not (attempt.differs or attempt.forgets_skipped) and _has_same_bake(made.source, draft.source):
        return draft
    link = replace(made.link, edits=made.applied, failures={}) if attempt.forgets_skipped else made.link
    attempt.skipped = () if attempt.forgets_skipped else made.skipped
    return Draft(made.source, link, draft.hidden, is_as_read=not link.edits)


def _has_same_bake(one: Source, other: Source) -> bool:
    return one.looks == other.looks and derive_part(one).digest == derive_part(other).digest


def _other_inputs(draft: Draft) -> list[Path]:
    """Lists what a linked part is made from besides its model: appended files, and the material names."""
    if draft.link is None:
        return []
    steps = (step for edit in draft.link.edits for step in as_tracked(edit).edits)
    appended = [Path(step.path) for step in steps if isinstance(step, Append) and not is_builtin(step.path)]
    return [*appended, names_path()] if appended or draft.source.looks else []


def _rebuild_with_edits(revise: Callable[[Sequence[Edit]], Sequence[Edit]], is_trusted: bool, draft: Draft) -> Draft:
    """Makes the part afresh from its model, with other edits."""
    if draft.link is None:
        return draft
    model, fingerprint = read_fingerprinted(draft.link.path)
    if fingerprint != draft.link.fingerprint and not is_trusted:
        raise EditError(phrase("The model has changed, and is not followed yet. Reload it first."))
    link = replace(draft.link, fingerprint=fingerprint, edits=tuple(revise(draft.link.edits)))
    made = rebuild_part(_keep_declarations(link, model, draft.source), model)
    return Draft(made.source, made.link, draft.hidden, is_as_read=not link.edits)


def _retirements(before: Draft, after: Draft) -> list[str]:
    """Names the fixes that an export has retired, and those that it has made needful again."""
    if not (before.link and after.link and len(before.link.edits) == len(after.link.edits)):
        return []
    pairs = list(zip(before.link.edits, after.link.edits, strict=True))
    retired = [edit_label(now) for was, now in pairs if (state_of(was), state_of(now)) == ("on", "retired")]
    woken = [edit_label(now) for was, now in pairs if (state_of(was), state_of(now)) == ("retired", "on")]
    lines = (
        (tr("Retired, since the model no longer needs it: {edits}"), retired),
        (tr("Made again, since the fault is back: {edits}"), woken),
    )
    return [text.format(edits=_list_some(labels, "; ")) for text, labels in lines if labels]


def _keep_declarations(link: SourceLink, model: ModelFile, source: Source) -> SourceLink:
    """Keeps the type and material for an export that has lost them, as one without custom properties has."""
    if link.options.type or model.declared_type:
        return link
    material = link.options.material or model.declared_material or source.extras.get("material")
    return replace(link, options=replace(link.options, type=source.type, material=material))


def _list_some(names: Sequence[str], separator: str = ", ") -> str:
    more = [tr("…and {count} more.").format(count=len(names) - MOST_NAMED)] if len(names) > MOST_NAMED else []
    return separator.join([*names[:MOST_NAMED], *more])


def reload_summary(name: str, before: PartResult, after: PartResult, skipped: tuple[Skipped, ...]) -> str:
    changes = node_changes(before, after)
    sentences = [tr("Reloaded {name}.").format(name=name)]
    if before.digest == after.digest:
        sentences.append(tr("Its physics did not change."))
    elif before.manifest and after.manifest:
        old_g = before.manifest.geometry.mass_grams
        new_g = after.manifest.geometry.mass_grams
        if abs(new_g - old_g) > RESOLVED_MASS_SHARE * max(old_g, new_g):
            old, new = units.GRAMS.texts_apart(old_g, new_g)
            sentences.append(tr("Mass {before} → {after}.").format(before=old, after=new))
    if changes.came:
        sentences.append(tr("New: {nodes}.").format(nodes=_list_some(changes.came)))
    if changes.went:
        sentences.append(tr("Gone: {nodes}.").format(nodes=_list_some(changes.went)))
    roles = [
        tr("{node} was “{before}” and is now “{after}”.").format(
            node=node, before=tr(ROLE_LABELS[was]), after=tr(ROLE_LABELS[now])
        )
        for node, was, now in changes.changed_role
    ]
    missed = [
        tr("Not applied again: {edit}. {reason}").format(edit=edit_label(each.edit), reason=each.error.describe(tr))
        for each in skipped
    ]
    return "\n".join(filter(None, (" ".join([*sentences, _list_some(roles, " ")]).strip(), _list_some(missed, "\n"))))


class Follower(QObject):
    """A link that leaves the part's folder could name anything, so a model that differs there waits for consent."""

    def __init__(self, document: PartDocument, parent: QObject) -> None:
        super().__init__(parent)
        self.notice = Notice()
        self.watcher = document.watcher
        self._document = document
        self._neighbours: tuple[Path, ...] = ()
        self._is_trusted = self._is_waiting = self._is_stale = self._tells_of_trouble = False
        self._other_input_changed = False
        self._to_report: tuple[Source, PartResult, tuple[Skipped, ...], list[str]] | None = None
        self.watcher.changed.connect(self._on_file_changed)
        self.watcher.vanished.connect(self._on_file_vanished)
        document.inputs.changed.connect(self._follow_input)
        document.inputs.vanished.connect(self._follow_input)
        document.replaced.connect(self._start)
        document.changed.connect(self._follow_draft)
        document.saved.connect(self._follow_save)
        document.changes_cancelled.connect(self._stop_waiting)
        document.baker.settled_changed.connect(self._report)

    @property
    def model_path(self) -> Path | None:
        link = self._document.draft.link
        return link.path if link else None

    def reload(self, *, forget_skipped: bool = False) -> None:
        if self._is_waiting:
            self._is_stale = True
        elif (path := self.model_path) is not None:
            self._is_waiting = True
            self._is_stale = False
            attempt = _Attempt(self._is_trusted, forget_skipped, self._other_input_changed)
            self._other_input_changed = False
            label = tr("Reload {name}").format(name=path.name)
            done = partial(self._on_reloaded, attempt)
            refused = partial(self._on_refused, attempt)
            self._document.change(Change(label, partial(_reload_draft, attempt), done, refused, is_reload=True))

    def follow_anyway(self) -> None:
        self._trust()
        self.reload()

    def revise(self, label: str, revise: Callable[[Sequence[Edit]], Sequence[Edit]]) -> None:
        """Changes the list of stored edits, as one undo step."""
        self._document.change(Change(label, partial(_rebuild_with_edits, revise, self._is_trusted)))

    def stop(self) -> None:
        self._document.change(Change(tr("Stop Following"), lambda draft: replace(draft, link=None, is_as_read=False)))

    def _start(self) -> None:
        self._neighbours = ()
        self._to_report = None
        self._tells_of_trouble = False
        self._follow_draft()
        if (path := self.model_path) is not None:
            reference = self._document.reference
            is_inside = not reference or path.is_relative_to(Path(reference).parent)
            self._is_trusted = is_inside or str(path) in storage.stored_list(_TRUSTED)
            self.reload()  # it may have been exported again while the editor was closed

    def _trust(self) -> None:
        self._is_trusted = True
        storage.put_first(_TRUSTED, str(self.model_path), MOST_TRUSTED)

    def _follow_draft(self) -> None:
        link = self._document.draft.link
        self._document.follow((link.path, *link.neighbours, *self._neighbours) if link else ())
        self._document.inputs.watch(_other_inputs(self._document.draft))
        if not (self._tells_of_trouble and link):
            self.notice.hide()

    def _follow_save(self) -> None:
        if str(self.model_path) == self._document.reference:  # the model was just written, so it is whole
            self._tells_of_trouble = False
        self._follow_draft()
        if self._is_trusted or str(self.model_path) == self._document.reference:
            self._trust()

    def _stop_waiting(self) -> None:
        self._is_waiting = False

    def _on_file_changed(self, path: Path) -> None:
        if path in self._document.followed:
            self.reload()

    def _follow_input(self) -> None:
        self._other_input_changed = True
        self.reload()

    def _on_file_vanished(self, path: Path) -> None:
        if path == self.model_path:
            text = tr("{name} is gone. The last good model stays on screen, and is reloaded when the file comes back.")
            self._warn(text.format(name=path.name))

    def _on_refused(self, attempt: _Attempt, error: FileError) -> None:
        self._neighbours = attempt.neighbours or self._neighbours
        self._follow_draft()
        if (path := self.model_path) is not None and not path.exists():
            self._on_file_vanished(path)
        else:
            text = tr("The last good model stays on screen until the next export. {problem}")
            brief = FileError(Path(error.file).name, error.cause, error.remedy, **error.values)
            self._warn(text.format(problem=brief.describe(tr)))
        self._check_own_file()
        self._reload_if_stale()

    def _warn(self, text: str, *choices: Choice) -> None:
        self._tells_of_trouble = True
        self.notice.tell(text, *choices, severity="warning")

    def _on_reloaded(self, attempt: _Attempt, before: Draft, after: Draft) -> None:
        document = self._document
        self._tells_of_trouble = False
        self._neighbours = attempt.neighbours
        if after.link and after.link.path == document.path and attempt.differs:
            if attempt.is_export:
                document.file = None  # it is an author's export now, which Save must not replace
            elif after.is_as_read:
                document.file = FileVersion(after.link.path, after.link.fingerprint)
        self._check_own_file()
        self._follow_draft()
        if attempt.differs and not attempt.may_apply:
            text = tr("This part was made from {path}, which lies outside its folder and has changed since.")
            self._warn(text.format(path=self.model_path), (tr("Follow It"), self.follow_anyway))
        else:
            self._is_trusted = True
        if after is not before and (settled := self._document.baker.settled):
            self._to_report = after.source, settled.result, attempt.skipped, _retirements(before, after)
        self._reload_if_stale()

    def _check_own_file(self) -> None:
        if self._document.path in (None, self.model_path):
            self._document.check_for_conflict()

    def _reload_if_stale(self) -> None:
        self._is_waiting = False
        if self._is_stale:
            self.reload()

    def _report(self) -> None:
        settled = self._document.baker.settled
        path = self.model_path
        pending = self._to_report
        self._to_report = None
        if pending and settled and path and pending[0] is settled.source and not self._tells_of_trouble:
            _, before, skipped, retirements = pending
            choices: list[Choice] = [(tr("Undo"), self._document.window.undo_stack.undo)]
            if skipped:
                choices.insert(0, (tr("Forget These Edits"), partial(self.reload, forget_skipped=True)))
            summary = "\n".join([reload_summary(path.name, before, settled.result, skipped), *retirements])
            self.notice.tell(summary, *choices, severity="warning" if skipped else "info")
