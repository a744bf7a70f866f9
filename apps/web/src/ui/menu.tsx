import { Menu } from "@base-ui/react/menu";
import { Check, Ellipsis, type LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { IconButton } from "./button.js";

interface DropdownProps {
  trigger: ReactElement;
  align?: "start" | "end";
  children: ReactNode;
}

export function Dropdown({ trigger, align = "start", children }: DropdownProps): ReactNode {
  return (
    <Menu.Root>
      <Menu.Trigger render={trigger} />
      <Menu.Portal>
        <Menu.Positioner className="menu-place" align={align} sideOffset={6} collisionPadding={8}>
          <Menu.Popup className="menu">{children}</Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}

export function MoreMenu({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Dropdown align="end" trigger={<IconButton className="more" icon={Ellipsis} label={label} />}>
      {children}
    </Dropdown>
  );
}

interface MenuItemProps {
  icon: LucideIcon;
  danger?: boolean;
  disabled?: boolean;
  onClick(): unknown;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, danger, disabled, onClick, children }: MenuItemProps): ReactNode {
  return (
    <Menu.Item className={danger ? "menu-item bad" : "menu-item"} disabled={disabled} onClick={() => onClick()}>
      <Icon />
      {children}
    </Menu.Item>
  );
}

export interface Choice<T extends string> {
  value: T;
  label: string;
  hint?: string;
}

interface ChoicesProps<T extends string> {
  value: T;
  choices: Choice<T>[];
  onChange(value: T): unknown;
}

export function MenuChoices<T extends string>({ value, choices, onChange }: ChoicesProps<T>): ReactNode {
  return (
    <Menu.RadioGroup value={value} onValueChange={(next: T) => onChange(next)}>
      {choices.map((choice) => (
        <Menu.RadioItem key={choice.value} value={choice.value} className="menu-item" closeOnClick>
          <span className="stack grow">
            <span>{choice.label}</span>
            {choice.hint && <small>{choice.hint}</small>}
          </span>
          <Check className={choice.value === value ? "good" : "unseen"} />
        </Menu.RadioItem>
      ))}
    </Menu.RadioGroup>
  );
}

export function MenuLine(): ReactNode {
  return <Menu.Separator className="menu-line" />;
}
