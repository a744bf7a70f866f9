import type { ModelConnection, ModelInfo, ModelPreset } from "@zq/client";
import { type ReactNode, useState } from "react";
import useSWR from "swr";
import { t } from "../language/text.js";
import { useAccount } from "../profiles/account.js";
import { Button } from "../ui/button.js";
import { confirmDelete } from "../ui/dialog.js";
import { type Fields, Form, SelectField, TextField } from "../ui/form.js";
import { Badge, Row, Section } from "../ui/section.js";
import { ErrorLine, Loaded } from "../ui/states.js";
import { reportDone } from "../ui/toasts.js";
import { useAction } from "../ui/use-action.js";

export function ModelSettings(): ReactNode {
  const { client } = useAccount();
  const model = useSWR("model", () => client.model.get());
  const presets = useSWR("presets", () => client.model.presets());
  const forget = (name: string): void =>
    confirmDelete(
      name,
      t("The saved key is deleted, and the server's default model takes over if it has one."),
      async () => model.mutate(await client.model.clear()),
    );
  return (
    <Loaded from={model}>
      {(info) => (
        <>
          {info.source !== "none" && (
            <Section title={t("Model in use")}>
              <ul className="rows">
                <Row
                  title={info.model ?? ""}
                  detail={info.baseURL}
                  badges={
                    <Badge tone="good">{info.source === "saved" ? t("Your connection") : t("Server default")}</Badge>
                  }
                >
                  {info.source === "saved" && (
                    <Button onClick={() => forget(info.model ?? "")}>{t("Disconnect")}</Button>
                  )}
                </Row>
              </ul>
            </Section>
          )}
          <Section
            title={t("Connect a model")}
            text={t("Any endpoint that speaks the OpenAI API. Its key is stored encrypted on the server.")}
          >
            <Loaded from={presets}>
              {(loaded) => (
                <ConnectForm
                  key={JSON.stringify(info)}
                  saved={info}
                  presets={loaded.presets}
                  onSaved={(next) => model.mutate(next)}
                />
              )}
            </Loaded>
          </Section>
        </>
      )}
    </Loaded>
  );
}

interface ConnectFormProps {
  saved: ModelInfo;
  presets: ModelPreset[];
  onSaved(info: ModelInfo): unknown;
}

/** Two steps: the endpoint is asked for its models, which checks the key, and then one of them is chosen. */
function ConnectForm({ saved, presets, onSaved }: ConnectFormProps): ReactNode {
  const { client } = useAccount();
  const [baseURL, setBaseURL] = useState(saved.baseURL ?? presets[0]?.baseURL ?? "");
  const [apiKey, setApiKey] = useState("");
  const [models, setModels] = useState<string[]>();
  const { run, busy, error } = useAction();
  const preset = presets.find((one) => one.baseURL === baseURL);
  const same = saved.baseURL === baseURL;
  const keepsKey = same && saved.hasKey;
  const suggested = same
    ? saved.model
    : [preset?.model, models?.[0]].find((id) => id && (!models?.length || models.includes(id)));

  const moveTo = (url: string): void => {
    setBaseURL(url);
    setModels(undefined);
  };
  const submit = async (fields: Fields): Promise<void> => {
    const endpoint = { baseURL, apiKey: apiKey.trim() || undefined };
    if (!models) {
      const listed = await client.model.list(endpoint);
      setBaseURL(listed.baseURL ?? baseURL);
      return setModels(listed.models);
    }
    const reasoningEffort = (fields("effort") || undefined) as ModelConnection["reasoningEffort"];
    await onSaved(await client.model.set({ ...endpoint, model: fields("model"), reasoningEffort }));
    reportDone(t("Connected to {name}", { name: fields("model") }));
  };

  return (
    <div className="card">
      <Form onSubmit={(fields) => run(() => submit(fields))}>
        <div className="pair">
          <SelectField
            label={t("Provider")}
            value={preset?.baseURL ?? ""}
            onChange={(event) => {
              moveTo(event.target.value);
              // One provider's key must never go to another.
              setApiKey("");
            }}
            options={[
              ...presets.filter((one) => one.baseURL).map((one): [string, string] => [one.baseURL, one.name]),
              ["", t("Other")],
            ]}
          />
          <TextField
            label={t("Base URL")}
            required
            inputMode="url"
            placeholder="https://api.example.com/v1"
            value={baseURL}
            onChange={(event) => moveTo(event.target.value)}
          />
        </div>
        <TextField
          value={apiKey}
          type="password"
          label={t("API key")}
          required={preset?.needsKey && !keepsKey}
          placeholder={keepsKey ? t("Leave it empty to keep the saved key") : undefined}
          onChange={(event) => {
            setApiKey(event.target.value);
            setModels(undefined);
          }}
        />
        {models && (
          <div className="pair">
            {models.length > 0 ? (
              <SelectField
                name="model"
                label={t("Model")}
                autoFocus
                defaultValue={suggested}
                options={[...new Set([suggested ?? "", ...models])].filter(Boolean).map((id) => [id, id])}
              />
            ) : (
              <TextField
                name="model"
                label={t("Model")}
                autoFocus
                required
                defaultValue={suggested}
                hint={t("Type the model's id.")}
              />
            )}
            <SelectField
              name="effort"
              label={t("Reasoning effort")}
              defaultValue={saved.reasoningEffort}
              options={[
                ["", t("Default")],
                ["low", t("Low")],
                ["medium", t("Medium")],
                ["high", t("High")],
              ]}
            />
          </div>
        )}
        <ErrorLine error={error} />
        <div className="actions">
          <Button type="submit" look="primary" busy={busy}>
            {models ? t("Save") : t("Check and list models")}
          </Button>
          {models?.length !== 0 && (models || Boolean(error)) && (
            <Button look="quiet" onClick={() => run(() => setModels([]))}>
              {t("Type a model id instead")}
            </Button>
          )}
        </div>
      </Form>
    </div>
  );
}
