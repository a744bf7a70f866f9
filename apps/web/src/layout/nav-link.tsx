import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";

interface NavLinkProps {
  href: string;
  className?: string;
  children: ReactNode;
}

/** A link that is marked as current on its page and on those below it. */
export function NavLink({ href, className = "nav-link", children }: NavLinkProps): ReactNode {
  const [path] = useLocation();
  const current = path === href || path.startsWith(`${href}/`);
  return (
    <Link href={href} className={className} aria-current={current ? "page" : undefined}>
      {children}
    </Link>
  );
}
