import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  look?: "plain" | "primary" | "danger" | "quiet";
  icon?: LucideIcon;
  busy?: boolean;
}

export function Button({
  look = "plain",
  icon: Icon,
  busy,
  children,
  className = "",
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${look} ${className}`} aria-busy={busy || undefined} {...rest}>
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  look = "quiet",
  className = "",
  ...rest
}: ButtonProps & { label: string }): ReactNode {
  return <Button look={look} className={`icon-only ${className}`} aria-label={label} title={label} {...rest} />;
}
