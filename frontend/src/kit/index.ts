export { Button, buttonClass, IconButton } from "./button";
export { type Bar, BarChart, type Series } from "./charts";
export { Checkbox, CurrencySelect, Select } from "./choices";
export { DateField } from "./date-field";
export { Dialog, FormDialog } from "./dialog";
export { Field, Input, LongInput, ReadOnlyContext } from "./field";
export { Money, Percent, Quantity } from "./figures";
export { DropZone, FileDrop, FileLink, UploadProgress } from "./files";
export { Fold } from "./fold";
export {
  Badge,
  Confidence,
  Empty,
  Facts,
  focusableIfScrolling,
  Loaded,
  Notice,
  Section,
  Spinner,
  Table,
  type Tone,
} from "./layout";
export { addressLine, MailView } from "./mail-view";
export { Menu, MenuItem, MenuNote, MenuRule } from "./menu";
export { NumberField } from "./number-field";
export { Page, PageTabs } from "./page";
export { PageImage, PdfPreview } from "./pages";
export { SearchPicker } from "./picker";
export { SearchBox, useSettled } from "./search-box";
export { TextArea, TextField } from "./text-fields";
export { toast, Toasts, useAttempt } from "./toasts";
export { type Form, useForm } from "./use-form";
export { Tabs } from "./tabs";
export { OthersEditContext } from "./use-typed-text";
