import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { t } from "../language/text.js";
import { Empty } from "../ui/states.js";
import { PageBody, PageHeader } from "./frame.js";

export function NotFound(): ReactNode {
  return (
    <>
      <PageHeader title={t("Not found")} />
      <PageBody>
        <Empty
          icon={Compass}
          title={t("There is nothing at this address")}
          text={t("It was deleted, or it belongs to another profile.")}
        >
          <Link href="/" className="button plain">
            {t("New session")}
          </Link>
        </Empty>
      </PageBody>
    </>
  );
}
